import { PerspectiveCamera, Scene, Texture, WebGLRenderer } from 'three';

/** What each way into `flat-planet/three` throws when it is given this app's objects. */
window.tryPlanetInScene = async () => {
  const { Planet, parallax } = await import('flat-planet/three');
  const renderer = new WebGLRenderer();
  const camera = new PerspectiveCamera().translateZ(5);
  const attempts = [
    () => new Planet().prepare(renderer, camera),
    () => renderer.render(new Scene().add(new Planet()), camera),
    () => parallax({ heightMap: new Texture(), amplitude: 1 }),
  ];
  const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
  return outcomes.map(({ reason }) => reason?.message);
};
