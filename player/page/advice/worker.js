// The planner's own thread, so that the page never freezes. The first message is the page's data.
// Each later one is a question, {ask, choice, turns, detail}, and gets one reply.

import { readData } from "../game/data.js";
import { readChat } from "../record/chat.js";
import { recap } from "./recap.js";
import { hint, options, outlookOf } from "./standing.js";

const ANSWERERS = { hint, options, outlookOf, recap };

onmessage = (first) => {
  const { gameOf, sharePatterns } = readData(first.data);
  onmessage = ({ data: { ask, choice, turns, detail } }) =>
    postMessage(ask === "chat" ? readChat(detail, sharePatterns) : ANSWERERS[ask](gameOf(choice), turns, detail));
};
