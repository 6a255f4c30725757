export const photoReader = {
 "busy": "{{photo}}: leyendo…",
 "read": "Leído de la foto",
 "differs": "La foto muestra {{value}}",
 "dated": "La factura es del {{date}}",
 "use": "Usar",
 "cutOut": "{{field}}, como se ve en la foto",
 "nothing": "{{photo}}: no se pudo leer con certeza. Escribe las cifras, o repítela más de cerca.",
 "dark": "{{photo}}: muy oscura para leerla. Repítela con más luz.",
 "blurred": "{{photo}}: muy borrosa para leerla. Repítela sin moverte.",
 "offer": "Leer fotos sin señal ({{size}} MB)",
 "progress": "Descargando el lector de fotos",
 "stop": "Detener",
 "failed": "No se pudo descargar el lector de fotos. Revisa la señal y el espacio libre del teléfono.",
 "ready": "Las fotos ya se leen en este teléfono, también sin señal."
};
