/**
 * Perfect play from a table that holds the value of every position. {@link
 * kingmaker.sdk.perfect.Tables} makes and opens tables, and a {@link kingmaker.sdk.perfect.Solver}
 * brings what one game needs for that.
 */
package kingmaker.sdk.perfect;
