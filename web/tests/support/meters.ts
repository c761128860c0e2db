/** Made-up slot meters, by the day, of machines whose play rises with their number. */
export function meters(machines: number, days: number): string {
  const rows = Array.from({ length: days * machines }, (_, at) => {
    const [day, machine] = [Math.floor(at / machines), at % machines];
    const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
    const games = Math.round((200 + (1500 * machine) / machines) * (1 + 0.1 * Math.sin(at * at)));
    const [maker, title] = [["Acme", "=Bolt"][machine % 2], `Title ${machine % 4}`];
    return [date, `M${machine}`, maker, title, games, games, (0.08 * games).toFixed(2)].join();
  });
  return ["Date,Machine,Maker,Model,Games played,Coin in,Win", ...rows].join("\n");
}
