import { anyPlace, random } from './random.js';

// A worker, so that the page that is measured does not have to collect its garbage.
onmessage = ({ data: { count, hasTimes } }) => {
  const rows = Array.from({ length: count }, () => {
    const [latitude, longitude] = anyPlace();
    const time = hasTimes ? `,${2000 + Math.floor(25 * random())}` : '';
    return `${latitude.toFixed(4)},${longitude.toFixed(4)},${(100 * random()).toFixed(1)}${time}\n`;
  });
  postMessage(new Blob([`latitude,longitude,value${hasTimes ? ',year' : ''}\n`, rows.join('')], { type: 'text/csv' }));
};
