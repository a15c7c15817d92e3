// What the animals wear. It is drawn before the head.

import type { ComponentChildren } from "preact";
import { Line, Marked, oval, Pair, Part, Patch } from "./pen";

const SHOULDERS = "M-35 124C-35 101-22 88 0 88S35 101 35 124Z";
const SHADOW = "#3d2a1e26";

export function Shirt({ fill, children }: { fill: string; children?: ComponentChildren }) {
  return (
    <Marked d={SHOULDERS} fill={fill}>
      {children}
      <Patch d="M-25 97Q0 82 25 97Q0 109-25 97Z" fill={SHADOW} />
    </Marked>
  );
}

export const Hoops = ({ colour }: { colour: string }) => (
  <Line d="M-28 104Q0 111 28 104M-32 114Q0 121 32 114" colour={colour} width={4.5} />
);

export function Bow({ fill }: { fill: string }) {
  return (
    <>
      <Pair>
        <Part d="M2 104L13 98q3 7 0 14Z" fill={fill} />
      </Pair>
      <Part d={oval(0, 104.5, 3.6)} fill={fill} />
    </>
  );
}

export function Scarf({ fill }: { fill: string }) {
  return (
    <>
      <Part d="M8 100l3 19 12-3-4-18Z" fill={fill} />
      <Part d="M-24 88Q-29 96-23 100Q0 111 23 100Q29 96 24 88Z" fill={fill} />
    </>
  );
}

export const Kerchief = ({ fill }: { fill: string }) => <Part d="M-25 90Q-22 106 0 116Q22 106 25 90Z" fill={fill} />;

export function Collar({ fill }: { fill: string }) {
  return (
    <Pair>
      <Part d="M0 96Q3 108 12 107T23 91Z" fill={fill} />
    </Pair>
  );
}

export function Dungarees({ fill }: { fill: string }) {
  return (
    <>
      <Part d="M-19 92h8v16h22v-16h8v32h-38Z" fill={fill} />
      <Patch d={oval(-14, 112, 2.2) + oval(14, 112, 2.2)} fill="#ffd75e" />
    </>
  );
}
