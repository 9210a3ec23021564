@import kingmaker.arena.server.web.FormView
@param FormView form
@param String name
@param String label
@param String type = "text"
@param Object usual = null
@param String hint = null
@param String fill = "off"
@param String list = null
@param boolean required = false
<label class="field">${label}
  <input name="${name}" type="${type}" value="${type.equals("password") ? "" : form.get(name)}" placeholder="${usual == null ? null : usual.toString()}" autocomplete="${fill}" list="${list}" required="${required}" aria-invalid="${form.isFaulty(name) ? "true" : null}">
  @if(hint != null)<small>${hint}</small>@endif
</label>
