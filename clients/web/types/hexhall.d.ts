// Short names for the types that `npm run types` generates from the server's OpenAPI file.

declare namespace Api {
  type Schemas = import("../app/sdk/types.js").Schemas;

  type Action = Schemas["Action"];
  type ChatMessage = Schemas["ChatMessage"];
  type Choice = Schemas["Choice"];
  type Event = Schemas["Event"];
  type Game = Schemas["Game"];
  type GameSummary = Schemas["GameSummary"];
  type Offer = Schemas["Offer"];
  type Player = Schemas["Player"];
  type Ruleset = Schemas["Ruleset"];
  type Seat = Schemas["Seat"];
  type Update = Schemas["Update"];
  type Cards = Record<string, number>;

  // A sandbox request may leave out these messages' fields, but a reply never does.
  type Hex = Required<Schemas["Hex"]>;
  type Harbor = Required<Schemas["Harbor"]>;
  type Piece = Schemas["Piece"] & Required<Pick<Schemas["Piece"], "piece" | "place" | "marks">>;
  type Board = Omit<Schemas["Board"], "hexes" | "harbors" | "pieces"> & {
    hexes: Hex[];
    harbors: Harbor[];
    pieces: Piece[];
  };
}

declare namespace Ui {
  type Child = VNode | string | number | false | null | undefined | Child[];

  interface Props {
    /** Tells siblings apart, so that each keeps its element when the list changes. */
    key?: string | number;
    /** Set through the CSS object model, which the content security policy allows. */
    style?: Record<string, string | number>;
    /** Called once, when the element is in the document. */
    mounted?: (element: HTMLElement) => void;
    /** Called after each drawing. */
    drawn?: (element: HTMLElement) => void;
    onclick?: (event: PointerEvent) => unknown;
    onkeydown?: (event: KeyboardEvent) => unknown;
    oninput?: (event: Event & { target: HTMLInputElement }) => unknown;
    onchange?: (event: Event & { target: HTMLInputElement }) => unknown;
    onsubmit?: (event: SubmitEvent & { target: HTMLFormElement }) => unknown;
    [attribute: string]: unknown;
  }

  interface VNode {
    tag: string;
    props: Props;
    children: (VNode | string)[];
  }

  interface Route {
    params: string[];
    query: URLSearchParams;
    /** Aborted when the player leaves the page. */
    signal: AbortSignal;
  }

  interface Page {
    title: () => string;
    view: () => Child;
    /** Whether the player has a seat in a live game here. */
    engaged?: () => boolean;
  }

  interface Point {
    x: number;
    y: number;
  }
}
