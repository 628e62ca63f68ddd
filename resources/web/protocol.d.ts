// The messages between page and laptop, for the type checker. docs/phones.md describes them.

export type Request = { type: string; id: string; match?: string; [field: string]: unknown };
export type Answer = { type: 'done' | 'refused'; id: string; text?: string; again?: boolean };
export type Message =
  | Answer
  | { type: 'welcome' | 'pong'; now: number }
  | { type: 'denied'; text: string }
  | { type: 'view'; tables: Table[] };

export type Colour = { word: string; name: string };
export type Card = { drawing: string; name: string };
export type Score = { name: string; score: string; mine: boolean; winner: boolean; change?: string };
export type Entry = { entry: number; type: 'catch' | 'challenge'; other: number; when: number };

type Titled = { id: string; game: string; title: string; me?: string };

export type SetUp = Titled & {
  screen: 'set-up';
  note?: string;
  names: { name: string; mine: boolean; taken: boolean }[];
};

export type Seats = Titled & { screen: 'seats'; seats: { seat: number; name: string; taken: boolean; pin: boolean }[] };

export type Hand = { round: number; seen: boolean; noted: Card; held: Card };
export type Ballot = {
  vote: number;
  receipt: string;
  turnout: string;
  choices: { for: number | string; label: string; colour: Colour | null; chosen: boolean }[];
};
export type BestCard = Titled & {
  screen: 'best-card';
  heading: string;
  status: string;
  goal: string;
  scores: Score[];
  reasons?: string[];
  colour?: Colour;
  colourNote?: string;
  timerEndsAt?: number;
  hand?: Hand;
  ballot?: Ballot;
};

export type PrivatePage = {
  status: string;
  marksToLose: number;
  card: { name: string; mine: boolean; marks: number | null; label: string; note: string }[];
  others: { seat: number; name: string }[];
  entries: Entry[];
};
export type GoodBoy = Titled & {
  screen: 'good-boy';
  way: string;
  secret: boolean;
  commands: string[];
  news: string[];
  endsAt?: number;
  hasPin?: boolean;
  note?: string;
  page?: PrivatePage;
};

export type Result = Titled & { screen: 'result'; drawing: string; heading: string; notes: string[]; scores: Score[] };

export type Table = SetUp | Seats | BestCard | GoodBoy | Result;
