@import kingmaker.arena.server.competition.Passwords
@import kingmaker.arena.server.web.FormView
@param FormView form
@param String label
@template.web.part.field(form = form, name = "password", label = label, type = "password", fill = "new-password", required = true, hint = "At least " + Passwords.MIN_LENGTH + " characters.")
