// The ways in which each scene of the gallery is looked at, by language. German has the longest words.
export const LOOKS = {
  en: [
    { name: "360-light", width: 360, height: 740, colorScheme: "light", text: 16 },
    { name: "360-dark", width: 360, height: 740, colorScheme: "dark", text: 16 },
    { name: "1280-light", width: 1280, height: 800, colorScheme: "light", text: 16 },
    { name: "1280-dark", width: 1280, height: 800, colorScheme: "dark", text: 16 },
    { name: "360-large-text", width: 360, height: 1400, colorScheme: "light", text: 32 },
  ],
  de: [
    { name: "360-german", width: 360, height: 740, colorScheme: "light", text: 16 },
    { name: "1280-german", width: 1280, height: 800, colorScheme: "light", text: 16 },
  ],
};
