package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * One request's cookies. The session cookie holds the session's secret, or a random guest secret
 * before login. The CSRF token in every form is a hash of that secret, so no other site knows it.
 */
final class Cookies {
  private static final String SESSION = "kingmaker";
  private static final String NOTICE = "kingmaker-notice";
  private static final String GUEST = "guest.";
  private static final int UNTIL_BROWSER_CLOSES = -1;
  private static final int SECRET_BYTES = 24;
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

  private final Context http;
  private final boolean secure;
  private @Nullable String secret;

  Cookies(Context http, WebSettings settings) {
    this.http = http;
    secure = settings.behindTls();
    secret = http.cookie(fullName(SESSION));
  }

  Optional<String> session() {
    return Optional.ofNullable(secret).filter(value -> !value.startsWith(GUEST));
  }

  void beginSession(String session) {
    secret = session;
    set(SESSION, session, UNTIL_BROWSER_CLOSES);
  }

  void endSession() {
    secret = null;
    set(SESSION, "", 0);
  }

  /** Returns this browser's CSRF token. A browser without a cookie gets a guest cookie first. */
  String formToken() {
    if (secret == null) {
      beginSession(GUEST + random());
    }
    return hash(("form " + secret).getBytes(UTF_8));
  }

  boolean accepts(@Nullable String token) {
    return secret != null
        && token != null
        && MessageDigest.isEqual(formToken().getBytes(UTF_8), token.getBytes(UTF_8));
  }

  /** Stores a flash message for the page that a redirect leads to. */
  void leaveNotice(String text) {
    set(NOTICE, BASE64.encodeToString(text.getBytes(UTF_8)), 60);
  }

  /** Returns the flash message and deletes it. Without one, the result is empty. */
  String takeNotice() {
    String notice = http.cookie(fullName(NOTICE));
    if (notice == null) {
      return "";
    }
    set(NOTICE, "", 0);
    try {
      return new String(Base64.getUrlDecoder().decode(notice), UTF_8);
    } catch (IllegalArgumentException damaged) {
      return "";
    }
  }

  /** Returns a value that changes whenever the session cookie does. */
  String fingerprint() {
    return hash(("browser " + secret).getBytes(UTF_8));
  }

  static String random() {
    byte[] random = new byte[SECRET_BYTES];
    RANDOM.nextBytes(random);
    return BASE64.encodeToString(random);
  }

  static String hash(byte[] bytes) {
    return BASE64.encodeToString(DigestUtils.sha256(bytes));
  }

  private void set(String name, String value, int maxAgeSeconds) {
    http.cookie(
        new Cookie(fullName(name), value, "/", maxAgeSeconds, secure, true, null, SameSite.LAX));
  }

  /** The prefix stops another subdomain from setting the cookie. */
  private String fullName(String name) {
    return secure ? "__Host-" + name : name;
  }
}
