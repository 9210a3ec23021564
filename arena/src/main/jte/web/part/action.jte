@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String action
@param String label
@param String look = null
@param String confirm = null
@template.web.part.post(page = page, action = action, body = @`<button class="${look}" data-confirm="${confirm}">${label}</button>`)
