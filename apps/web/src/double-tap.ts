// The second tap of a double one lands on whatever the first brought there, which nobody has seen yet. So no control hears it.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;
const CONTROLS = "button, a, label, summary, input[type=checkbox]";

export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;
  let isTouch = false;
  const early = { capture: true };
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      isTouch = pointerType !== "mouse";
    },
    early,
  );
  addEventListener(
    "click",
    (click) => {
      // A key's click has no count, and the click that a label passes on to its field has the label's time.
      if (click.detail === 0 || (click.timeStamp === first?.timeStamp && click.detail === first.detail))
        return;
      // Not every phone counts taps as a mouse's clicks are counted.
      const isRepeat =
        first !== undefined &&
        click.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
        (isTouch
          ? Math.hypot(click.screenX - first.screenX, click.screenY - first.screenY) < FINGER_PX
          : click.detail > 1);
      if (!isRepeat) first = click;
      else if ((click.target as Element).closest(CONTROLS)) {
        click.preventDefault();
        click.stopPropagation();
      }
    },
    early,
  );
}
