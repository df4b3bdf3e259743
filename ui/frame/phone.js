// Whether the window has a phone's layout, as an upright tablet has too. style/phone.css has the same query.

export const phone = matchMedia(
  "(max-width: 640px), (max-height: 480px), (max-width: 900px) and (pointer: coarse)",
);
