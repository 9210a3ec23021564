@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String live
@template.web.part.layout(page = page, title = "Final", tab = "final", body = @`$unsafe{live}`)
