// Each animal from back to front, without its face.

import type { VNode } from "preact";
import { Bow, Collar, Dungarees, Hoops, Kerchief, Scarf, Shirt } from "./clothes";
import type { Features } from "./Face";
import { INK, Line, Marked, oval, Pair, Part, Patch, PINK, WHITE } from "./pen";

export interface Drawing extends Features {
  ground: string;
  Body(): VNode;
}

const RED = "#e2574c";
const BLUE = "#4f8fd0";
const GREEN = "#3f9673";
const GOLD = "#ffcf4a";
const PLUM = "#8e6bbf";

const HEAD = "M0 30C22 30 37 44 38 64C39 84 22 95 0 95S-39 84-38 64C-37 44-22 30 0 30Z";
const FURRY_HEAD =
  "M0 31C20 31 35 41 37 59L43 66L38 69L42 76L35 78C29 90 15 95 0 95S-29 90-35 78L-42 76L-38 69L-43 66L-37 59C-35 41-20 31 0 31Z";
const USUAL: Features = { eye: [16, 61], cheek: [26, 73], mouth: ["muzzle", 76] };

const Nose = ({ y = 71, fill = INK }: { y?: number; fill?: string }) => (
  <path d={`M-4.5 ${y - 1}q4.5 -2.5 9 0q-1 5 -4.5 5t-4.5 -5Z`} fill={fill} stroke-width={1.8} />
);

const Whiskers = () => (
  <Pair>
    <Line d="M31 72l17-3M31 77l16 3" width={1.5} />
  </Pair>
);

function RoundEars({ fill, inner }: { fill: string; inner: string }) {
  return (
    <Pair>
      <Part d={oval(28, 35, 13)} fill={fill} />
      <Patch d={oval(28, 36, 7)} fill={inner} />
    </Pair>
  );
}

const owl: Drawing = {
  ground: "#cfe8d5",
  eye: [17, 58],
  cheek: [28, 77],
  mouth: ["beak", 68],
  Body: () => (
    <>
      <Shirt fill={WHITE}>
        <Pair>
          <Patch d="M6 90h8v34h-8ZM22 95q5 3 8 10v19h-8Z" fill={INK} />
        </Pair>
      </Shirt>
      <Line d="M-14 93L-1 107L14 93" colour={RED} width={2.6} />
      <Part d="M-2 105h15v5h-8a6.5 6.5 0 1 1-7-5Z" fill={GOLD} />
      <Marked
        d="M0 25Q12 25 20 28Q30 22 43 24Q44 29 40 32Q45 37 38 43Q42 53 41 66C40 85 23 95 0 95S-40 85-41 66Q-42 53-38 43Q-45 37-40 32Q-44 29-43 24Q-30 22-20 28Q-12 25 0 25Z"
        fill="#a9744a"
      >
        <Patch d="M0 50C8 35 37 37 37 62C37 82 18 91 0 91S-37 82-37 62C-37 37-8 35 0 50Z" fill="#f6dfb8" />
        <Line d="M-9 32q3 5 6 0M3 32q3 5 6 0M-3 39q3 5 6 0M40 32l-8 1M-40 32l8 1" colour="#7d5130" width={2} />
      </Marked>
      <Pair>
        <Part d={oval(17, 58, 13.5)} fill="#fff" />
      </Pair>
      <Line d="M-4 56q4-3 8 0" />
    </>
  ),
};

const chick: Drawing = {
  ground: "#cfe9f7",
  eye: [15, 60],
  cheek: [24, 71],
  mouth: ["beak", 66],
  Body: () => (
    <>
      <Pair>
        <Part d="M30 88Q40 72 51 73Q53 78 49 81Q53 85 47 89Q47 98 32 100Z" fill="#ffcd3c" />
      </Pair>
      <Part d="M-6 35Q-19 27-14 20Q-8 19-4 27Q-6 13 2 12Q9 15 5 27Q12 20 16 25Q16 31 7 35Z" fill="#ffcd3c" />
      <Part d="M0 31C22 31 35 47 35 66Q38 90 30 108H-30Q-38 90-35 66C-35 47-22 31 0 31Z" fill="#ffdf66" />
      <Marked
        d="M-39 90L-28 99L-19 89L-9 100L0 91L10 100L19 89L29 99L39 90Q42 112 30 124H-30Q-42 112-39 90Z"
        fill={WHITE}
      >
        <Patch d={oval(-20, 110, 2.6) + oval(22, 108, 2) + oval(14, 115, 3)} fill="#ecd9b8" />
      </Marked>
    </>
  ),
};

const mouse: Drawing = {
  ground: "#fdeab0",
  eye: [13, 64],
  cheek: [22, 75],
  mouth: ["muzzle", 78],
  Body: () => (
    <>
      <Shirt fill={BLUE}>
        <Patch
          d={oval(-22, 110, 3) + oval(22, 110, 3) + oval(0, 114, 3) + oval(-11, 120, 3) + oval(11, 120, 3)}
          fill={WHITE}
        />
      </Shirt>
      <Collar fill={WHITE} />
      <Pair>
        <Part d={oval(31, 38, 21)} fill="#c4b8b3" />
        <Patch d={oval(31, 39, 14)} fill="#f9bfbc" />
      </Pair>
      <Marked d="M0 38C19 38 32 51 33 67C34 84 16 96 0 96S-34 84-33 67C-32 51-19 38 0 38Z" fill="#d3c8c2">
        <Patch d={oval(0, 83, 16, 12)} fill="#f3ebe4" />
      </Marked>
      <Line d="M-3 38q-1-5-4-7M2 38q1-5 5-7" width={2} />
      <Pair>
        <Line d="M27 78l16-2M25 83l15 4" width={1.5} />
      </Pair>
      <path d={oval(0, 73.5, 4.4, 3.6)} fill="#f28b93" stroke-width={1.8} />
    </>
  ),
};

const frog: Drawing = {
  ground: "#fbdcd2",
  eye: [21, 42],
  cheek: [31, 68],
  mouth: ["wide", 69],
  Body: () => (
    <>
      <Shirt fill={WHITE}>
        <Hoops colour={BLUE} />
      </Shirt>
      <Marked
        d="M-6 40Q0 39 6 40C8 20 39 22 37 46Q45 55 45 68C45 86 24 95 0 95S-45 86-45 68Q-45 55-37 46C-39 22-8 20-6 40Z"
        fill="#8dcb62"
      >
        <Patch d="M-42 78Q0 88 42 78C35 90 18 95 0 95S-35 90-42 78Z" fill="#d9efa8" />
        <Patch d={oval(0, 47, 2.6) + oval(-6, 52, 1.6) + oval(6, 52, 1.6)} fill="#68ab45" />
      </Marked>
      <Pair>
        <Patch d={oval(21, 42, 10.5)} fill="#fff" />
        <Patch d={oval(4.5, 62, 1.3, 1.7)} fill={INK} />
      </Pair>
      <Bow fill={RED} />
    </>
  ),
};

const rabbit: Drawing = {
  ground: "#e2d8f5",
  eye: [14, 67],
  cheek: [23, 78],
  mouth: ["muzzle", 79],
  Body: () => (
    <>
      <Shirt fill={GOLD} />
      <Dungarees fill={GREEN} />
      <Part d="M-24 50C-34 30-31 6-20 6S-4 28-6 46Z" fill={WHITE} />
      <Patch d="M-19 44C-25 31-24 14-19 14S-11 30-12 43Z" fill={PINK} />
      <Part d="M6 46C4 28 10 10 22 10C31 10 31 33 24 50Z" fill={WHITE} />
      <Patch d="M12 43C11 32 14 20 20 19C24 22 23 35 19 44Z" fill={PINK} />
      <Part d="M18 11C30 6 43 17 44 31C35 33 25 26 22 18" fill={WHITE} />
      <Part d="M0 41C19 41 31 52 33 67C39 86 20 97 0 97S-39 86-33 67C-31 52-19 41 0 41Z" fill={WHITE} />
      <Nose y={74.5} fill="#f28b93" />
    </>
  ),
};

const cat: Drawing = {
  ...USUAL,
  ground: "#fde2b8",
  Body: () => (
    <>
      <Shirt fill="#93a4bd">
        <Patch d={oval(0, 116, 14, 18)} fill={WHITE} />
      </Shirt>
      <Part d="M-23 89l-2 8Q0 109 25 97l-2-8Z" fill={RED} />
      <Part d={oval(0, 107, 5.5)} fill={GOLD} />
      <Pair>
        <Part d="M8 34Q20 18 34 15Q40 30 35 52Z" fill="#93a4bd" />
        <Patch d="M17 34Q23 26 31 23Q33 32 31 43Z" fill={PINK} />
      </Pair>
      <Marked d={FURRY_HEAD} fill="#a5b5cc">
        <Patch d="M0 56C4 68 21 70 21 82Q18 95 0 95T-21 82C-21 70-4 68 0 56Z" fill={WHITE} />
        <Line d="M0 33v12M-9 34l1 8M9 34l-1 8" colour="#71839f" width={3.6} />
      </Marked>
      <Whiskers />
      <Nose fill="#f28b93" />
    </>
  ),
};

const dog: Drawing = {
  ground: "#d3ecd0",
  eye: [15, 58],
  cheek: [25, 73],
  mouth: ["muzzle", 76],
  Body: () => (
    <>
      <Shirt fill="#e7b574" />
      <Kerchief fill={BLUE} />
      <Patch d={oval(0, 107, 1.8) + oval(-9, 101, 1.8) + oval(9, 101, 1.8)} fill={WHITE} />
      <Marked d="M0 27C20 27 32 40 34 60C38 84 21 95 0 95S-38 84-34 60C-32 40-20 27 0 27Z" fill="#edbf82">
        <Patch d="M-4 27h8C4 45 5 58 12 65C26 74 22 95 0 95S-26 74-12 65C-5 58-4 45-4 27Z" fill={WHITE} />
        <Patch d={oval(17, 56, 10, 11.5)} fill="#cf9253" />
      </Marked>
      <Pair>
        <Part d="M18 30C36 24 50 46 50 65C50 78 37 80 34 68C31 56 30 41 18 30Z" fill="#8f5a35" />
      </Pair>
      <Part d="M-6 68q6-3 12 0q0 6.5-6 6.5t-6-6.5Z" fill={INK} />
      <Patch d={oval(2, 68.5, 2.2, 1)} fill="#fff9" />
    </>
  ),
};

const fox: Drawing = {
  ground: "#cde7ea",
  eye: [16, 61],
  cheek: [26, 74],
  mouth: ["muzzle", 78],
  Body: () => (
    <>
      <Shirt fill="#ee8139" />
      <Scarf fill={GREEN} />
      <Pair>
        <Marked d="M7 35Q18 15 36 9Q44 28 35 53Z" fill="#ee8139">
          <Patch d="M17 36Q23 25 32 21Q35 33 31 45Z" fill={WHITE} />
          <Patch d="M25 15Q30 11 36 9Q39 16 39 24Q33 16 25 15Z" fill={INK} />
        </Marked>
      </Pair>
      <Marked
        d="M0 31C20 31 33 41 36 56Q40 65 48 69C38 84 16 96 0 96S-38 84-48 69Q-40 65-36 56C-33 41-20 31 0 31Z"
        fill="#f58f45"
      >
        <Patch
          d="M0 75C8 75 10 68 22 67Q36 66 48 69C38 84 16 96 0 96S-38 84-48 69Q-36 66-22 67C-10 68-8 75 0 75Z"
          fill={WHITE}
        />
        <Patch d={oval(-14, 49, 3.5, 2.2) + oval(14, 49, 3.5, 2.2)} fill="#ffd9b0" />
      </Marked>
      <Nose y={73} />
    </>
  ),
};

const panda: Drawing = {
  ...USUAL,
  ground: "#dff0b8",
  cheek: [28, 77],
  Body: () => (
    <>
      <Shirt fill="#57504e">
        <Patch d={oval(0, 122, 19, 17)} fill={WHITE} />
      </Shirt>
      <RoundEars fill="#57504e" inner="#7a716e" />
      <Part d={HEAD} fill={WHITE} />
      <Pair>
        <Patch d="M8 58C8 47 21 46 27 56C33 67 26 74 19 72C12 70 8 65 8 58Z" fill="#57504e" />
        <Patch d={oval(16, 61, 6.8, 7.4)} fill="#fff" />
      </Pair>
      <Nose />
      <Bow fill={RED} />
    </>
  ),
};

const tiger: Drawing = {
  ...USUAL,
  ground: "#d5def7",
  Body: () => (
    <>
      <Shirt fill={PLUM} />
      <Collar fill={WHITE} />
      <RoundEars fill="#f79d33" inner={WHITE} />
      <Marked d={FURRY_HEAD} fill="#fbab42">
        <Patch
          d="M0 68C8 64 16 70 21 76Q29 73 35 78C29 90 15 95 0 95S-29 90-35 78Q-29 73-21 76C-16 70-8 64 0 68Z"
          fill={WHITE}
        />
        <Patch d="M-13 38Q0 32 13 38Q0 41-13 38ZM-9 46Q0 40 9 46Q0 48-9 46ZM-2.5 31h5L0 54Z" fill={INK} />
        <Pair>
          <Patch d="M33 48L24 53L36 55ZM37 59L27 63L41 66Z" fill={INK} />
        </Pair>
      </Marked>
      <Nose fill="#e9767c" />
    </>
  ),
};

const lion: Drawing = {
  ground: "#bfe0d8",
  eye: [13, 60],
  cheek: [22, 71],
  mouth: ["muzzle", 75],
  Body: () => (
    <>
      <Shirt fill={RED} />
      <Marked
        d="M0 20Q14 12 24 23Q40 21 42 37Q55 44 49 58Q58 71 46 80Q47 96 31 97Q25 110 11 105Q0 115-11 105Q-25 110-31 97Q-47 96-46 80Q-58 71-49 58Q-55 44-42 37Q-40 21-24 23Q-14 12 0 20Z"
        fill="#c4682f"
      >
        <Pair>
          <Line d="M38 57l6 1M36 76l5 2M25 90l3 3M8 97l1 4" colour="#984a1f" />
        </Pair>
      </Marked>
      <Pair>
        <Part d={oval(25, 40, 9)} fill="#fbc963" />
        <Patch d={oval(25, 41, 4.5)} fill="#e59a45" />
      </Pair>
      <Marked d="M0 35C19 35 31 46 32 63C33 81 18 92 0 92S-33 81-32 63C-31 46-19 35 0 35Z" fill="#fbc963">
        <Patch d={oval(0, 78, 15, 12)} fill="#fff1cf" />
      </Marked>
      <Nose y={69.5} fill="#7a4028" />
      <Part d="M-14 31L-18 12L-8 19L0 7L8 19L18 12L14 31Q0 34-14 31Z" fill={GOLD} />
      <Patch d={oval(0, 25, 2.8)} fill={RED} />
    </>
  ),
};

const bear: Drawing = {
  ...USUAL,
  ground: "#fdeab0",
  Body: () => (
    <>
      <Shirt fill={GREEN}>
        <Hoops colour="#bfe6cf" />
      </Shirt>
      <RoundEars fill="#b17a4e" inner="#ecc9a0" />
      <Marked d={HEAD} fill="#bd8758">
        <Patch d={oval(0, 78, 16, 13.5)} fill="#f5ddb9" />
      </Marked>
      <Nose />
    </>
  ),
};

const pig: Drawing = {
  ground: "#cde7ea",
  eye: [17, 58],
  cheek: [27, 72],
  mouth: ["smile", 79],
  Body: () => (
    <>
      <Shirt fill={WHITE} />
      <Dungarees fill={BLUE} />
      <Part d={HEAD} fill="#fbc0bd" />
      <Pair>
        <Part d="M14 32Q27 19 42 24Q45 38 36 49Q22 44 14 32Z" fill="#f4a0a2" />
      </Pair>
      <Part d={oval(0, 69, 11.5, 8)} fill="#f4989c" />
      <Patch d={oval(-4, 69, 1.8, 2.8) + oval(4, 69, 1.8, 2.8)} fill="#8c3038" />
    </>
  ),
};

const penguin: Drawing = {
  ground: "#cfe9f7",
  eye: [15, 61],
  cheek: [23, 73],
  mouth: ["beak", 68],
  Body: () => (
    <>
      <Shirt fill="#4a5a78">
        <Patch d={oval(0, 118, 20, 22)} fill={WHITE} />
      </Shirt>
      <Scarf fill={RED} />
      <Marked d={HEAD} fill="#4a5a78">
        <Patch d="M0 56C5 39 29 43 31 66C32 85 17 94 0 94S-32 85-31 66C-29 43-5 39 0 56Z" fill={WHITE} />
      </Marked>
      <Part d={oval(0, 13, 6.5)} fill={WHITE} />
      <Part d="M-25 35C-22 12 22 12 25 35Z" fill={RED} />
      <Part d="M-27 32Q0 22 27 32q3 5 0 9Q0 32-27 41q-3-4 0-9Z" fill={WHITE} />
    </>
  ),
};

const koala: Drawing = {
  ground: "#d3ecd0",
  eye: [18, 61],
  cheek: [25, 75],
  mouth: ["smile", 79],
  Body: () => (
    <>
      <Shirt fill={GOLD}>
        <Hoops colour="#f58f45" />
      </Shirt>
      <Pair>
        <Part d="M18 38C22 20 46 18 53 34l3 5-3 2 3 7-4 1C50 60 40 64 31 61Z" fill="#aeb4bc" />
        <Patch d={oval(38, 43, 10, 11.5)} fill="#f7e3e3" />
      </Pair>
      <Part d="M0 33C21 33 34 46 35 64C37 84 21 95 0 95S-37 84-35 64C-34 46-21 33 0 33Z" fill="#c0c6cd" />
      <Part d="M0 56C6 56 8 65 8 70S4 77 0 77S-8 75-8 70S-6 56 0 56Z" fill="#57504e" />
      <Patch d={oval(2.5, 63, 1.6, 3)} fill="#fff6" />
    </>
  ),
};

const monkey: Drawing = {
  ground: "#fbdcd2",
  eye: [12, 59],
  cheek: [21, 74],
  mouth: ["smile", 75],
  Body: () => (
    <>
      <Shirt fill="#96613f" />
      <Kerchief fill={GOLD} />
      <Pair>
        <Part d={oval(38, 62, 12.5)} fill="#96613f" />
        <Patch d={oval(39, 62, 7)} fill="#f6cfa6" />
      </Pair>
      <Marked
        d="M-7 30Q-9 22-3 18Q-2 24 2 25Q5 20 11 21Q8 25 9 31C25 34 34 47 34 64C35 84 20 95 0 95S-35 84-34 64C-34 46-24 33-7 30Z"
        fill="#a36c47"
      >
        <Patch d="M0 49C8 37 31 46 24 65C35 80 19 92 0 92S-35 80-24 65C-31 46-8 37 0 49Z" fill="#fbdcb8" />
      </Marked>
      <Patch d={oval(-2.8, 70, 1.4, 1.9) + oval(2.8, 70, 1.4, 1.9)} fill={INK} />
    </>
  ),
};

export const DRAWINGS = {
  owl,
  chick,
  mouse,
  frog,
  rabbit,
  cat,
  dog,
  fox,
  panda,
  tiger,
  lion,
  bear,
  pig,
  penguin,
  koala,
  monkey,
};
