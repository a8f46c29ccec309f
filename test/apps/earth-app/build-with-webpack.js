import { copyFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';

const stats = await promisify(webpack)({
  mode: 'production',
  entry: './main.js',
  output: { path: resolve('built-by-webpack') },
  // Minifying two copies of three is slow, and moves no file.
  optimization: { minimize: false },
  performance: false,
});
copyFileSync('index.html', 'built-by-webpack/index.html');
process.stdout.write(stats.toString('errors-warnings'));
