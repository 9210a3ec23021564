@import kingmaker.arena.store.Account
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Account person
@template.web.part.action(page = page, action = "/people/" + person.id() + "/reset", label = "Reset password", look = "small", confirm = "End the password, logins and tokens of " + person.username() + ", and get a link for them?")
