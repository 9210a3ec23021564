/**
 * The arena: the program behind the {@code kingmaker} command. Its top packages are layers, and
 * each uses only those after it in this list: {@code cli}, {@code server}, {@code config}, {@code
 * report}, {@code cluster}, {@code tournament}, {@code store}, {@code match}, {@code bot}, {@code
 * rating}, {@code util}. {@code docs/developers/design.md} follows a game through them.
 */
package kingmaker.arena;
