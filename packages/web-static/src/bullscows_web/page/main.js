// The game page: the engine between the store and the view that the hooks have chosen.

import { createView } from "bullscows:io";
import { createStore } from "bullscows:store";
import { Session } from "./engine/session.js";

createView(new Session(createStore));
