package kingmaker.sdk.perfect;

/** A table can't be opened or made. The message is written for people, and names the file. */
public final class TableException extends RuntimeException {
  /** Creates the exception with the reason. */
  public TableException(String reason) {
    super(reason);
  }

  /** Creates the exception with the reason, and the failure behind it. */
  public TableException(String reason, Throwable cause) {
    super(reason, cause);
  }
}
