@import java.util.Map
@import kingmaker.arena.server.web.Confirmation
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param Confirmation confirmation
@param Map<String, String> fields
@template.web.part.layout(page = page, title = "Confirm", body = @`
  <section class="card question" id="confirmation">
    <h2>${confirmation.question()}</h2>
    <ul>
      @for(String consequence : confirmation.consequences())
        <li>${consequence}</li>
      @endfor
    </ul>
    @template.web.part.post(page = page, action = page.sent().action(), look = "stack", body = @`
      @for(Map.Entry<String, String> field : fields.entrySet())
        <input type="hidden" name="${field.getKey()}" value="${field.getValue()}">
      @endfor
      <input type="hidden" name="confirmed" value="true">
      @if(!confirmation.nameToType().isEmpty())
        @template.web.part.field(form = page.sent(), name = "typed-name", label = "To confirm, type: " + confirmation.nameToType(), required = true)
      @endif
      <p class="row">
        <button class="danger">${confirmation.button()}</button>
        <a class="button" href="${page.within().isPresent() ? page.at("/manage") : "/people"}" data-back>Cancel</a>
      </p>
    `)
  </section>
`)
