import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./base/focus";
import { followContrast, followTheme } from "./base/settings";
import { loadPreferredWords } from "./shell/language";
import "./index.css";

followTheme();
followContrast();
keepFocus();
loadPreferredWords().then(() => render(<App />, document.getElementById("page") ?? document.body));
