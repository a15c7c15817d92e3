import { render } from "preact";
import { App } from "./App";
import { startApplication } from "./api/transport/application";
import { keepFocus } from "./base/focus";
import { place } from "./base/router";
import { followContrast, followTheme } from "./base/settings";
import { Gate } from "./offline/Gate";
import { install } from "./offline/installation";
import { loadPreferredWords } from "./shell/language";
import { ignoreDoubleTaps } from "./ui/doubleTap";
import { narrateWhenAsked } from "./ui/narrator";
import { clickBesideRestingFinger } from "./ui/restingFinger";
import "./index.css";

if (IS_OFFLINE_APP) {
  install();
  // A messenger opens each link of a game in a new tab.
  startApplication(place.get().page === "openedLink");
}
followTheme();
followContrast();
keepFocus();
narrateWhenAsked();
ignoreDoubleTaps();
clickBesideRestingFinger();
const page = IS_OFFLINE_APP ? (
  <Gate>
    <App />
  </Gate>
) : (
  <App />
);
loadPreferredWords().then(() => render(page, document.getElementById("page") ?? document.body));
