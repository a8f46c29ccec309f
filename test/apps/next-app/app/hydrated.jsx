'use client';
import { useEffect, useState } from 'react';

export function Hydrated() {
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  return <footer data-hydrated={isHydrated}>This would move if a planet’s box did.</footer>;
}
