@import kingmaker.arena.server.competition.FormField
@import kingmaker.arena.server.web.FormView
@param FormView form
@param FormField.Group group
@param int row = 0
@for(FormField setting : FormField.in(group))
  @if(setting.type().equals("checkbox"))
    @template.web.part.tick(form = form, name = setting.nameIn(row), label = setting.label())
  @else
    @template.web.part.field(form = form, name = setting.nameIn(row), label = setting.label(), type = setting.type(), usual = setting.usual().isEmpty() ? null : setting.usual(), hint = setting.hint().isEmpty() ? null : setting.hint())
  @endif
@endfor
