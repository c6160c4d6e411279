/** More would leave the function and the database each idle while the other works. */
const LARGEST_GROUP = 32;

/**
 * Lets items that are asked for at the same time be sent as one group, as are those that come while `mostAtOnce` groups
 * are under way. Nothing waits for company. `send` gives a result for each item, and one that is a promise holds up
 * no later group.
 */
export function inGroups<Item, Result>(
  mostAtOnce: number,
  send: (items: Item[]) => Promise<(Result | Promise<Result>)[]>,
): (item: Item) => Promise<Result> {
  const waiting: (PromiseWithResolvers<Result> & { item: Item })[] = [];
  let underWay = 0;

  async function sendAllWaiting(): Promise<void> {
    while (waiting.length > 0) {
      const group = waiting.splice(0, LARGEST_GROUP);
      try {
        const results = await send(group.map(({ item }) => item));
        group.forEach(({ resolve }, index) => resolve(results[index]));
      } catch (error) {
        group.forEach(({ reject }) => reject(error));
      }
    }
    underWay--;
  }

  return (item) => {
    const asked = { item, ...Promise.withResolvers<Result>() };
    if (waiting.push(asked) % LARGEST_GROUP === 1 && underWay < mostAtOnce) {
      underWay++;
      queueMicrotask(sendAllWaiting);
    }
    return asked.promise;
  };
}
