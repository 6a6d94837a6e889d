import { LitElement, type CSSResult } from 'lit';

/** A style sheet belongs to the document that made it. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

function sheetFor(owner: Document, styles: CSSResult): CSSStyleSheet {
  const sheets = sheetsByDocument.get(owner) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(owner, sheets);
  if (!sheets.has(styles)) {
    const sheet = new owner.defaultView!.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    sheets.set(styles, sheet);
  }
  return sheets.get(styles)!;
}

/** An element that keeps its styles when it is moved to another document, which Lit's own does not. */
export abstract class StyledElement extends LitElement {
  #extraStyles: readonly CSSResult[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStyles();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    // Before a controller measures: with no styles it has no height, and the browser would scroll the page to make up for that.
    this.#adoptStyles();
    return root;
  }

  /** Sets the styles that come after the class's own, such as those of a part that was loaded on demand. */
  protected useStyles(...styles: (CSSResult | false | undefined)[]): void {
    const wanted = styles.filter((each) => !!each);
    const old = this.#extraStyles;
    if (wanted.length === old.length && wanted.every((each, place) => each === old[place])) return;
    this.#extraStyles = wanted;
    this.#adoptStyles();
  }

  #adoptStyles(): void {
    const { ownerDocument, shadowRoot } = this;
    if (!ownerDocument.defaultView || !shadowRoot) return;
    const own = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    shadowRoot.adoptedStyleSheets = [...own, ...this.#extraStyles].map((each) => sheetFor(ownerDocument, each));
  }
}
