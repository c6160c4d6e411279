export function Avatar({ colour }: { colour: string }) {
  return (
    <svg class="avatar" viewBox="0 0 16 18" aria-hidden="true">
      <path d="M0 18V8a8 8 0 0 1 16 0v10l-4-3-4 3-4-3z" fill={colour} />
      <path d="M6 7v2.5M11 7v2.5" />
    </svg>
  );
}
