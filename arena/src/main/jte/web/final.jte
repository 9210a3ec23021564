@import kingmaker.arena.server.web.Page
@param Page page
@param String live
@template.web.part.layout(page = page, title = "Final", tab = "final", body = @`$unsafe{live}`)
