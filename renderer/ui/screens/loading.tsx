import { Logo } from '../parts/picture.tsx';

export function Loading({ name, share }: { name: string; share: number }) {
  return (
    <div class="screen loading">
      <Logo />
      <progress aria-label="Loading" value={share} />
      <p>Loading {name}</p>
    </div>
  );
}
