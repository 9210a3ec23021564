<div class="viewer">
  <div class="stage">
    <div data-part="board"></div>
    <div class="controls">
      <button data-part="first" aria-label="Start" title="Start (Home)"><svg viewBox="0 0 20 20"><path d="M4 4h2v12H4zM16 4v12L7 10z"/></svg></button>
      <button data-part="back" aria-label="Back" title="Back (←)"><svg viewBox="0 0 20 20"><path d="M12 3l2 2-5 5 5 5-2 2-7-7z"/></svg></button>
      <button data-part="play" class="play" aria-label="Autoplay" aria-pressed="false" title="Play or pause (Space)"><svg viewBox="0 0 20 20"><path class="stopped" d="M6 3l11 7-11 7z"/><path class="running" d="M5 4h4v12H5zM11 4h4v12h-4z"/></svg></button>
      <button data-part="forward" aria-label="Forward" title="Forward (→)"><svg viewBox="0 0 20 20"><path d="M8 3L6 5l5 5-5 5 2 2 7-7z"/></svg></button>
      <button data-part="last" aria-label="End" title="End (End)"><svg viewBox="0 0 20 20"><path d="M14 4h2v12h-2zM4 4v12l9-6z"/></svg></button>
      <select data-part="speed" aria-label="Speed">
        <option value="1600">½×</option>
        <option value="800" selected>1×</option>
        <option value="400">2×</option>
        <option value="200">4×</option>
        <option value="80">10×</option>
      </select>
      <input data-part="slider" type="range" min="0" value="0" aria-label="Move">
      <output data-part="counter"></output>
    </div>
  </div>
  <div class="side card">
    <p data-part="verdict" class="verdict"></p>
    <ul data-part="seats" class="seats"></ul>
    <label data-part="viewpoint" class="viewpoint" hidden>Show <select data-part="view"></select></label>
    <div class="now">
      <p><strong data-part="move" aria-live="polite"></strong> <a data-part="link">Link</a></p>
      <dl data-part="info"></dl>
      <p data-part="notes" class="muted"></p>
    </div>
    <div data-part="commentary" class="commentary" hidden>
      <p data-part="value" class="value"></p>
      <p data-part="judgement" class="judgement" aria-live="polite"></p>
      <p data-part="ending" class="notice"></p>
      <div data-part="blunders" class="pager">
        <button data-part="previous-blunder" aria-label="Previous blunder" title="Previous blunder (P)">← Previous</button>
        <small data-part="blunder-count"></small>
        <button data-part="next-blunder" aria-label="Next blunder" title="Next blunder (N)">Next →</button>
      </div>
    </div>
    <ol data-part="moves" class="moves"></ol>
  </div>
  <div data-part="remarks" class="remarks"></div>
</div>
