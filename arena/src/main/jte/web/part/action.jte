@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String action
@param String label
@param String look = null
@template.web.part.post(page = page, action = action, body = @`<button class="${look}">${label}</button>`)
