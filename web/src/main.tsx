import { render } from "preact";
import { App } from "./App";
import { followTheme } from "./shell/settings";
import { loadPreferredWords } from "./shell/words";
import "./styles/index.css";

followTheme();
loadPreferredWords().then(() => render(<App />, document.getElementById("page") ?? document.body));
