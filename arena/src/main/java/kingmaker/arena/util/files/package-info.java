/** Replaces a command's output so that the old one stays whole until the new one is. */
package kingmaker.arena.util.files;
