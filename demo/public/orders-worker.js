// Stands in for a shop's server on live.html: it answers `orders` with invented events.

const GOODS = ['Books', 'Books', 'Books', 'Music', 'Music', 'Games'];
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
const near = (degrees) => Number((Number(degrees) + 4 * Math.random() - 2).toFixed(2));

async function orders() {
  const table = await (await fetch('data/offices.csv')).text();
  const cities = table.trim().split('\n').slice(1);
  const events = new ReadableStream({
    async pull(stream) {
      await new Promise((resolve) => setTimeout(resolve, 400 * Math.random()));
      const [city, latitude, longitude] = anyOf(cities).split(',');
      const order = { city, latitude: near(latitude), longitude: near(longitude), goods: anyOf(GOODS) };
      stream.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(order)}\n\n`));
    },
  });
  return new Response(events, { headers: { 'content-type': 'text/event-stream' } });
}

// A first visit, or a forced reload, begins without the worker.
addEventListener('message', (event) => event.waitUntil(self.clients.claim()));
addEventListener('fetch', (event) => {
  if (event.request.url.endsWith('/orders')) event.respondWith(orders());
});
