import 'flat-planet/flat-planet.css';
import { DefinePlanet } from './define-planet';

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        {children}
        <DefinePlanet />
      </body>
    </html>
  );
}
