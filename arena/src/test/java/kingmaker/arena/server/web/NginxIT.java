package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's nginx file, with only its ports, names and paths changed. */
class NginxIT {
  private static final Pattern HIDDEN =
      Pattern.compile("type=\"hidden\" name=\"(.+?)\" value=\"(.*?)\"");

  @TempDir Path dir;
  private HttpClient https;
  private String origin;

  @Test
  void linksAndUploadsWorkThroughTheDocumentedProxy() throws Exception {
    Path nginx = Needs.program("nginx");
    makeCertificate();
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    origin = "https://127.0.0.1:" + port;
    List<String> secrets = new ArrayList<>();
    try (TestSite site = new TestSite(dir, new WebSettings("127.0.0.1", 0, origin, true))) {
      Files.writeString(dir.resolve("nginx.conf"), configuration(port, site.url()));
      Process proxy = start(nginx.toString(), "-p", dir + "/", "-c", "nginx.conf", "-e", "stderr");
      try {
        TestSite.await(() -> !proxy.isAlive() || Files.exists(dir.resolve("nginx.pid")));
        assertThat(proxy.isAlive()).as(Files.readString(dir.resolve("output"))).isTrue();
        use(site, secrets);
      } finally {
        proxy.destroy();
        proxy.waitFor();
      }
    }
    assertThat(Files.readString(dir.resolve("access.log")))
        .contains("/c/cup/entries/1/versions")
        .doesNotContain(secrets);
  }

  private void use(TestSite site, List<String> secrets) throws Exception {
    String setup = origin + "/setup/" + site.services.accounts().newSetupLink().orElseThrow();
    newBrowser();
    HttpResponse<String> home =
        submit(get(setup), setup, Map.of("username", "grace", "password", TestSite.PASSWORD));
    assertThat(home.body()).contains("You are the organiser");
    assertThat(Client.header(home, "Strict-Transport-Security")).startsWith("max-age=");
    submit(home, origin + "/new", TestSite.settings("Cup", "upload_mb", "50", "confirmed", "true"));
    HttpResponse<String> preview = upload("/c/cup/roster", "roster", "name\nAda".getBytes(UTF_8));
    String invitation = link(submit(preview, origin + "/c/cup/roster/apply", Map.of()));
    String assistant = link(submit(home, origin + "/c/cup/assistants/link", Map.of()));
    HttpClient organiser = https;

    newBrowser();
    assertThat(
            submit(
                    get(invitation),
                    invitation,
                    Map.of("username", "ada", "password", TestSite.PASSWORD))
                .uri())
        .hasToString(origin + "/c/cup/entries/1");
    byte[] largest = new byte[CompetitionSettings.MAX_UPLOAD_MB << 20];
    assertThat(upload("/c/cup/entries/1/versions", "file", largest).body())
        .contains("Version 1 is received");
    assertThat(get(origin + "/c/cup/entries/1/versions/1").body().length())
        .isEqualTo(largest.length);
    assertThat(get(assistant).body()).contains("Assist in");

    https = organiser;
    String reset = link(submit(home, origin + "/people/2/reset", Map.of("confirmed", "true")));
    newBrowser();
    assertThat(submit(get(reset), reset, Map.of("password", TestSite.PASSWORD)).body())
        .contains("Your new password is set");
    Stream.of(setup, invitation, assistant, reset)
        .forEach(link -> secrets.add(link.substring(link.lastIndexOf('/'))));
  }

  private static String configuration(int port, String upstream) throws IOException {
    String manual = Files.readString(Path.of("../docs/teachers/server.md"));
    String documented =
        manual
            .split("```nginx", 2)[1]
            .split("```", 2)[0]
            .replace("listen 443", "listen 127.0.0.1:" + port)
            .replace("/etc/ssl/arena/", "")
            .replace("/var/log/nginx/arena.log", "access.log")
            .replace("http://127.0.0.1:8080", upstream);
    String temporary =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(use -> use + "_temp_path " + use + ";")
            .collect(Collectors.joining());
    return "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; %s %s }"
        .formatted(temporary, documented);
  }

  private void makeCertificate() throws Exception {
    List<String> command = new ArrayList<>(List.of(Needs.program("openssl").toString()));
    command.addAll(
        List.of(
            ("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
                    + " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem")
                .split(" ")));
    assertThat(start(command.toArray(String[]::new)).waitFor()).isZero();
  }

  private Process start(String... command) throws IOException {
    return new ProcessBuilder(command)
        .directory(dir.toFile())
        .redirectErrorStream(true)
        .redirectOutput(dir.resolve("output").toFile())
        .start();
  }

  /** Begins with no cookies, and trusts only the test's certificate. */
  private void newBrowser() throws Exception {
    KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
    trusted.load(null, null);
    try (InputStream pem = Files.newInputStream(dir.resolve("fullchain.pem"))) {
      trusted.setCertificateEntry(
          "proxy", CertificateFactory.getInstance("X.509").generateCertificate(pem));
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    https =
        HttpClient.newBuilder()
            .sslContext(tls)
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
  }

  private String link(HttpResponse<String> page) {
    String link = page.body().split("class=\"secret\">", 2)[1].split("<", 2)[0];
    assertThat(link).startsWith(origin + "/");
    return link;
  }

  private HttpResponse<String> get(String url) throws Exception {
    return https.send(HttpRequest.newBuilder(URI.create(url)).build(), BodyHandlers.ofString());
  }

  private static Map<String, String> hidden(HttpResponse<String> page) {
    Map<String, String> fields = new HashMap<>();
    HIDDEN
        .matcher(page.body())
        .results()
        .forEach(field -> fields.put(field.group(1), field.group(2)));
    return fields;
  }

  private HttpResponse<String> submit(
      HttpResponse<String> page, String url, Map<String, String> typed) throws Exception {
    Map<String, String> fields = hidden(page);
    fields.putAll(typed);
    return post(
        url, "application/x-www-form-urlencoded", List.of(Client.encoded(fields).getBytes(UTF_8)));
  }

  private HttpResponse<String> upload(String path, String field, byte[] content) throws Exception {
    String part = "--cut\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n";
    StringBuilder head = new StringBuilder();
    hidden(get(origin + "/"))
        .forEach(
            (name, value) -> head.append(part.formatted(name, "")).append(value).append("\r\n"));
    head.append(part.formatted(field, "; filename=\"file.zip\""));
    return post(
        origin + path,
        "multipart/form-data; boundary=cut",
        List.of(head.toString().getBytes(UTF_8), content, "\r\n--cut--\r\n".getBytes(UTF_8)));
  }

  private HttpResponse<String> post(String url, String type, List<byte[]> parts) throws Exception {
    BodyPublisher body =
        BodyPublishers.concat(
            parts.stream().map(BodyPublishers::ofByteArray).toArray(BodyPublisher[]::new));
    HttpResponse<String> response =
        https.send(
            HttpRequest.newBuilder(URI.create(url)).header("Content-Type", type).POST(body).build(),
            BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return response;
  }
}
