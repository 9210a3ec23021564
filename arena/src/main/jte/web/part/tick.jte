@import kingmaker.arena.server.web.FormView
@param FormView form
@param String name
@param String label
<label class="tick"><input type="checkbox" name="${name}" value="true" checked="${form.has(name)}">${label}</label>
