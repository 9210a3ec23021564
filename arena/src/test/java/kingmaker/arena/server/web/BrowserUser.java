package kingmaker.arena.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.testing.Browser;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.Quotes;
import org.openqa.selenium.support.ui.Select;

/** Someone at a browser, who goes by the words on the page. */
final class BrowserUser {
  private static final int WIDE = 1200;
  private static final int NARROW = 375;

  private final Browser browser;
  private final String url;

  BrowserUser(Browser browser, TestSite site) {
    this.browser = browser;
    url = site.url();
    browser.resize(WIDE);
  }

  void open(String path) {
    browser.open(url + path);
  }

  void logIn(String username) {
    open("/login");
    fill("username", username, "password", TestSite.PASSWORD);
    follow("Log in");
  }

  /** Takes fields' names and values in turn. */
  void fill(String... fields) {
    for (int i = 0; i < fields.length; i += 2) {
      WebElement field = browser.find("[name='" + fields[i] + "']:not(select:disabled)");
      if (field.getTagName().equals("select")) {
        new Select(field).selectByValue(fields[i + 1]);
      } else {
        browser.script("arguments[0].value = arguments[1]", field, fields[i + 1]);
      }
    }
  }

  /** Clicks the last link or button with these words, and again if a live region replaced it. */
  void click(String words) {
    By named =
        By.xpath(
            "(//*[self::a or self::button][normalize-space()="
                + Quotes.escape(words)
                + "])[last()]");
    browser.eventually(
        () -> {
          try {
            browser.find("body").findElement(named).click();
          } catch (StaleElementReferenceException replaced) {
            throw new AssertionError(replaced);
          }
        });
  }

  /** Clicks, and waits for the next page. */
  void follow(String words) {
    leave(() -> click(words));
  }

  /**
   * Sends a button's form twice, as a double click on a slow connection does. The first response is
   * lost.
   */
  void doubleClick(String words) {
    WebElement button =
        browser
            .find("body")
            .findElement(
                By.xpath("(//button[normalize-space()=" + Quotes.escape(words) + "])[last()]"));
    leave(
        () ->
            browser.script(
                """
                const button = arguments[0];
                // Unlike a form, fetch does not send a line break as CRLF by itself.
                const fields = [...new FormData(button.form, button)];
                const body = new URLSearchParams(fields.map(([k, v]) => [k, v.replaceAll("\\n", "\\r\\n")]));
                fetch(button.form.action, { method: "POST", body, redirect: "manual" }).then(() => button.click());
                """,
                button));
  }

  void reload() {
    leave(() -> browser.script("location.reload()"));
  }

  void upload(String field, Path file, String button) {
    browser.find("[name=" + field + "]").sendKeys(file.toString());
    follow(button);
  }

  String reads(String selector) {
    browser.find(selector);
    return browser.texts(selector).get(0);
  }

  void sees(String selector, String... words) {
    browser.eventually(
        () -> assertThat(String.join("\n", browser.texts(selector))).contains(words));
  }

  /** Expects a refusal, whose status the console notes. */
  void isTold(String words) {
    sees("#problem, #reason", words);
    assertThat(browser.complaints())
        .allMatch(line -> line.contains("responded with a status of 4"));
  }

  /**
   * Checks that the page fits a desktop and a phone, and that nothing went wrong on the way to it.
   * With {@code -Dpictures=DIR}, it also saves how it looks.
   */
  void looksAt(String name) throws IOException {
    for (int width : List.of(NARROW, WIDE)) {
      browser.resize(width);
      String pictures = System.getProperty("pictures");
      if (pictures != null) {
        Files.write(Path.of(pictures, name + "-" + width + ".png"), browser.picture());
      }
      assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
          .as("%s fits %s pixels", name, width)
          .isEqualTo(true);
    }
    assertThat(browser.texts("#x")).as("elements made of users' text").isEmpty();
    assertThat(browser.complaints()).as("the console at %s", name).isEmpty();
  }

  private void leave(Runnable action) {
    browser.script("window.left = true");
    action.run();
    browser.eventually(
        () ->
            assertThat(browser.script("return !window.left && document.readyState"))
                .isEqualTo("complete"));
  }
}
