const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const round = (value, digits = 0) => (value === undefined ? '' : Number(value.toFixed(digits)));

/** Prints a line for each input, size and interface, with the peer's median beside ours. */
function reportLoads(results) {
  const works = {};
  for (const result of results) {
    const { input, n, by = 'src', library } = result;
    ((works[`${n} ${input} by ${by}`] ??= {})[library] ??= []).push(result);
  }
  const rows = Object.entries(works).map(([work, { 'flat-planet': ours = [], 'deck.gl': peer = [], earlier }]) => {
    const middle = (runs, name) => median(runs.flatMap((run) => run[name] ?? []));
    const longest = (runs) => (runs.length ? middle(runs, 'longestTaskMs') || 'under 50' : '');
    const row = {
      runs: ours.length,
      ms: round(middle(ours, 'shownMs')),
      'deck.gl': round(middle(peer, 'shownMs')),
      ratio: round(middle(ours, 'shownMs') / middle(peer, 'shownMs') || undefined, 2),
      ...(earlier && { earlier: round(middle(earlier, 'shownMs')) }),
      task: longest(ours),
      'its task': longest(peer),
      'fps meanwhile': round(middle(ours, 'fpsMeanwhile')),
      'fps after': round(middle(ours, 'fps')),
      'heap MB': round(middle(ours, 'heapMegabytes')),
    };
    const extra = { 'pick ms': middle(ours, 'pickMs'), 'slider step ms': middle(ours, 'stepScriptMs') };
    for (const [name, value] of Object.entries(extra)) if (value) row[name] = round(value, 2);
    return [work, row];
  });
  if (rows.length) console.table(Object.fromEntries(rows));
}

/** Prints the pages' results as tables. A page that ran several times gets its median. */
export function report(results) {
  console.log(`Adapter: ${[...new Set(results.map(({ adapter }) => adapter))].join(', ')}`);
  const groups = new Map();
  for (const result of results.filter(({ page }) => page === 'crowd.html')) {
    const { library, n, size = 64, spin = 90, gas, markers, seconds } = result;
    const work = `${library}: ${n} × ${size} px${gas ? ' gas' : ''}${markers ? `, ${markers} markers` : ''}${seconds ? `, spin ${spin}` : ', start'}`;
    groups.set(work, [...(groups.get(work) ?? []), result]);
  }
  const rows = [...groups].map(([work, runs]) => {
    const middle = (name, digits) => round(median(runs.map((run) => run[name])), digits);
    return [
      work,
      {
        runs: runs.length,
        shown: middle('shown'),
        'shown at ms': middle('shownMs'),
        fps: middle('fps', 1),
        'script ms': middle('scriptMs', 2),
        'draws a frame': middle('drawsPerFrame'),
      },
    ];
  });
  if (rows.length) console.table(Object.fromEntries(rows));
  const starts = {};
  for (const result of results.filter(({ page }) => page === 'start.html'))
    (starts[`${result.library} ${result.preset}`] ??= []).push(result);
  const moments = Object.entries(starts).map(([work, runs]) => {
    const middle = (name) => round(median(runs.map((run) => run[name])));
    const longest = Math.max(...runs.map(({ longestTaskMs }) => longestTaskMs));
    const times = {
      likeness: middle('likenessMs'),
      continents: middle('continentsMs'),
      picture: middle('shownMs'),
      'all maps': middle('loadedMs'),
      'KB by picture': middle('shownKilobytes'),
      'KB in all': middle('kilobytes'),
    };
    return [work, { runs: runs.length, ...times, 'longest task': longest || 'under 50' }];
  });
  if (moments.length) console.table(Object.fromEntries(moments));
  for (const { megabytes } of results.filter(({ page }) => page === 'memory.html')) console.table(megabytes);
  // Of each library's runs, the one with the median time is shown.
  const data = results
    .filter(({ page }) => page === 'data.html')
    .filter(
      ({ library, n, shownMs }, _, all) =>
        shownMs === median(all.flatMap((run) => (run.library === library && run.n === n ? run.shownMs : []))),
    )
    .map(({ library, n, shownMs, fps, scriptMs, pickMs, heapMegabytes }) => [
      `${library}: ${n} points, ${n / 10} arcs`,
      {
        'shown in ms': round(shownMs),
        fps: round(fps, 1),
        'script ms': round(scriptMs, 2),
        'pick ms': round(pickMs, 3),
        'heap MB': round(heapMegabytes, 1),
      },
    ]);
  if (data.length) console.table(Object.fromEntries(data));
  const places = results.filter(({ page }) => page === 'places.html');
  if (places.length)
    console.table(places, [
      'towns',
      'labels',
      'shownMs',
      'drawn',
      'shown',
      'fps',
      'scriptMs',
      'longestTaskMs',
      'flightFps',
    ]);
  const flights = results.filter(({ page }) => page === 'flight.html');
  if (flights.length)
    console.table(flights, ['preset', 'tiles', 'span', 'altitude', 'fps', 'scriptMs', 'longestTaskMs', 'sharpMs']);
  reportLoads(results.filter(({ page }) => page === 'load.html'));
  const added = results.filter(({ page }) => page === 'row.html');
  if (added.length) console.table(added, ['n', 'dated', 'rowMs', 'longestTaskMs']);
  for (const { lifetime, sent, samples } of results.filter(({ page }) => page === 'stream.html')) {
    console.log(`${sent} streamed rows, ${lifetime ? `each shown for ${lifetime} s` : 'with no lifetime'}:`);
    console.table(
      samples.map(({ fps, heapMegabytes, ...rest }) => ({
        ...rest,
        fps: round(fps, 1),
        'heap MB': round(heapMegabytes, 1),
      })),
    );
  }
  const [shaders, earlier] = ['shaders.html', 'earlier-shaders.html'].map(
    (name) => results.find(({ page }) => page === name)?.msPerMegapixel,
  );
  const modes = Object.entries(shaders ?? {}).map(([mode, time]) => [
    mode,
    {
      'ms a megapixel': Number(time.toPrecision(3)),
      ...(earlier?.[mode] && { earlier: Number(earlier[mode].toPrecision(3)), ratio: round(time / earlier[mode], 2) }),
    },
  ]);
  if (modes.length) console.table(Object.fromEntries(modes));
  const [now, before] = ['flat-planet', 'earlier'].map(
    (name) => results.find(({ page, library }) => page === 'presets.html' && library === name)?.msPerMegapixel,
  );
  if (now)
    console.table(
      Object.entries(now).map(([preset, time]) => ({
        preset,
        'ms a megapixel': round(time, 3),
        ratio: round(before && time / before[preset], 2),
      })),
    );
  for (const { width, activeBackend, frameMs } of results.filter(({ page }) => page === 'horizon.html')) {
    console.log(`GPU time in ms of a horizon ${width} px wide, on ${activeBackend}:`);
    console.table(Object.fromEntries(Object.entries(frameMs).map(([view, time]) => [view, round(time, 2)])));
  }
  const flat = results.filter(({ page, projection }) => page === 'presets.html' && projection);
  if (flat.length) console.table(flat.map(({ projection, msPerMegapixel }) => ({ projection, ...msPerMegapixel })));
  for (const { preset, changes } of results.filter(({ page }) => page === 'unrolling.html')) {
    console.log(`Unrolling ${preset}:`);
    console.table(changes);
  }
  for (const { page, library, n, fps, scriptMs, mostStarted, megabytes, errors } of results) {
    if (page === 'scroll.html')
      console.log(
        `Scrolling ${n}${library ? ` with ${library}` : ''}: ${round(fps, 1)} fps, ${round(scriptMs, 2)} ms of script, at most ${mostStarted} started and ${round(megabytes, 1)} MB`,
      );
    if (errors.length) console.log(`${page} had errors: ${errors.join('; ')}`);
  }
}
