package kingmaker.arena.store;

/** A person who can sign in, unless archived. An organiser runs every competition of the site. */
public record Account(long id, String username, String name, boolean organiser, boolean archived) {}
