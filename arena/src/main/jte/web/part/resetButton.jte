@import kingmaker.arena.store.Account
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Account person
@param String look = "small"
@template.web.part.action(page = page, action = "/people/" + person.id() + "/reset", label = "Reset password", look = look)
