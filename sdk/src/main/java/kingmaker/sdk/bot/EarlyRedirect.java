package kingmaker.sdk.bot;

/**
 * Catches the prints of a bot's static initialiser and constructor, which run before {@link
 * Bot#run}. The JVM initialises an interface ahead of the classes that implement it, provided that
 * it has an instance method with a body (JVMS 5.5).
 */
interface EarlyRedirect {
  /** Whether {@code System.out} was pointed at stderr as the program was launched. */
  boolean REDIRECTED_AT_LAUNCH = BotProcess.redirectIfLaunching();

  // This method exists only so that the JVM initialises the interface.
  @SuppressWarnings("UnusedMethod")
  private void initialiseBeforeTheBot() {}
}
