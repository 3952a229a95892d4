const [field, echo] = document.querySelectorAll("[data-testid]");
field.addEventListener("input", () => (echo.textContent = field.value));
echo.textContent = new URLSearchParams(location.search).get("word");
