/** Whole numbers, of which the one with the highest priority comes out first. */
export class Heap {
  private readonly items: number[] = [];
  private readonly priorities: number[] = [];

  get size(): number {
    return this.items.length;
  }

  push(item: number, priority: number): void {
    const { items, priorities } = this;
    let at = items.length;
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] < priority; parent = (at - 1) >> 1) {
      items[at] = items[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): number {
    const { items, priorities } = this;
    const [first] = items;
    const item = items.pop() as number;
    const priority = priorities.pop() as number;
    if (items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && priorities[child + 1] > priorities[child]) child++;
      if (priorities[child] <= priority) break;
      items[at] = items[child];
      priorities[at] = priorities[child];
      at = child;
    }
    items[at] = item;
    priorities[at] = priority;
    return first;
  }
}
