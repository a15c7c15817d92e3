import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./shell/focus";
import { followContrast, followTheme } from "./shell/settings";
import { loadPreferredWords } from "./shell/words";
import "./styles/index.css";

followTheme();
followContrast();
keepFocus();
loadPreferredWords().then(() => render(<App />, document.getElementById("page") ?? document.body));
