@import java.util.List
@import java.util.function.UnaryOperator
@import kingmaker.arena.server.web.FormView
@param FormView form
@param String name
@param String label
@param List<?> choices
@param String none = null
@param UnaryOperator<String> words = java.util.function.UnaryOperator.<String>identity()
<label class="field">${label}
  <select name="${name}" aria-invalid="${form.isFaulty(name) ? "true" : null}">
    @if(none != null)<option value="">${none}</option>@endif
    @for(Object choice : choices)
      <option value="${choice.toString()}" selected="${form.get(name).equals(choice.toString())}">${words.apply(choice.toString())}</option>
    @endfor
  </select>
</label>
