package kingmaker.arena.bot.sandbox;

import java.nio.file.Path;

/** A file or folder of the host, and the path at which it appears in the sandbox. */
public record Mount(Path source, Path target, boolean writable) {}
