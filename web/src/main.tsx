import { render } from "preact";
import "./styles/index.css";

render(<h1>Touchmove</h1>, document.body);
