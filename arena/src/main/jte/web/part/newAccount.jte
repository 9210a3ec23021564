@import kingmaker.arena.server.web.FormView
@param FormView form
@template.web.part.field(form = form, name = "name", label = "Your name", fill = "name")
@template.web.part.field(form = form, name = "username", label = "Username", fill = "username", required = true, hint = "You log in with it. An e-mail address will do.")
@template.web.part.newPassword(form = form, label = "Password")
