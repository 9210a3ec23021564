package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import kingmaker.arena.bot.process.Executables;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium from the PATH. Both programs are named, so Selenium downloads nothing. */
public final class Browser implements AutoCloseable {
  /** Selenium warns of each Chromium that it has no DevTools bindings for, and none are used. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;

  public Browser() {
    SELENIUM.setLevel(Level.SEVERE);
    LoggingPreferences logging = new LoggingPreferences();
    logging.enable(LogType.BROWSER, Level.WARNING);
    ChromeOptions options = new ChromeOptions().setBinary(chromium().toFile());
    options.setCapability("goog:loggingPrefs", logging);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Needs.program("chromedriver").toFile())
                .build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
  }

  /** The headless shell has the same engine without the browser around it, and costs less. */
  private static Path chromium() {
    return Executables.find("chromium-headless-shell", Path.of("."))
        .orElseGet(() -> Needs.program("chromium"));
  }

  public void resize(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Opens a page of a folder. The page may end in a fragment. */
  public void open(Path site, String page) {
    open(site.toUri() + page);
  }

  public void open(String address) {
    driver.get(address);
  }

  public void downloadTo(Path dir) {
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", dir.toString()));
  }

  /** Answers yes to the page's question. */
  public void confirm() {
    driver.switchTo().alert().accept();
  }

  /** Returns the whole page as a PNG file. */
  public byte[] picture() {
    Object png =
        driver
            .executeCdpCommand("Page.captureScreenshot", Map.of("captureBeyondViewport", true))
            .get("data");
    return Base64.getDecoder().decode(String.valueOf(png));
  }

  public String address() {
    return driver.getCurrentUrl();
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  public Object script(String code, Object... arguments) {
    return driver.executeScript(code, arguments);
  }

  /** Returns the text of each matching element now, with its white space tidied. */
  public List<String> texts(String selector) {
    String code = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
    return ((List<?>) script(code, selector))
        .stream().map(text -> text.toString().strip().replaceAll("\\s+", " ")).toList();
  }

  /** Returns the names on the page that are cut short, by an ellipsis or by their box. */
  public List<String> clippedNames() {
    String code =
        """
        return [...document.querySelectorAll(".name")]
          .filter(name => name.scrollWidth > name.clientWidth + 1)
          .map(name => name.textContent)
        """;
    return ((List<?>) script(code)).stream().map(Object::toString).toList();
  }

  public void awaitTexts(String selector, String... expected) {
    eventually(() -> assertThat(texts(selector)).as(selector).containsExactly(expected));
  }

  public void eventually(ThrowingCallable assertion) {
    await()
        .atMost(Duration.ofSeconds(30))
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .untilAsserted(assertion::call);
  }

  /** Returns the console's warnings and errors since this was last asked. */
  public List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(Object::toString)
        .toList();
  }

  @Override
  public void close() {
    // Debian starts the headless shell from a script, and the driver ends only that script.
    long started = ((Number) driver.getCapabilities().getCapability("goog:processID")).longValue();
    List<ProcessHandle> browser =
        ProcessHandle.of(started).stream().flatMap(ProcessHandle::descendants).toList();
    driver.quit();
    browser.forEach(ProcessHandle::destroyForcibly);
  }
}
