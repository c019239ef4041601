import { Component } from "tickpool";
import { trace } from "./trace.js";

export default class Sensor extends Component {
  onTick() {
    trace(`${this.owner.name}.sensor`, this.tick);
  }
}
