<?xml version="1.0" encoding="UTF-8"?>
<factura id="comprobante" version="1.1.0">
  <infoTributaria>
    <ambiente>2</ambiente><tipoEmision>1</tipoEmision>
    <razonSocial>COMBUSTIBLES PEÑA &amp; HIJOS S.A.</razonSocial><nombreComercial>Estación Peña</nombreComercial>
    <ruc>1790000001001</ruc><claveAcceso>1403202501179000000100120010020000001071234567818</claveAcceso><codDoc>01</codDoc>
    <estab>001</estab><ptoEmi>002</ptoEmi><secuencial>000000107</secuencial>
    <dirMatriz>Av. de los Volcanes 100</dirMatriz>
  </infoTributaria>
  <infoFactura>
    <fechaEmision>14/03/2025</fechaEmision><identificacionComprador>0990000002001</identificacionComprador>
    <totalSubsidio>4.46</totalSubsidio><importeTotal>10.00</importeTotal><moneda>DOLAR</moneda>
    <placa>PBA1234</placa>
  </infoFactura>
  <detalles><detalle>
      <codigoPrincipal>0101 </codigoPrincipal><descripcion>EXTRA</descripcion>
      <cantidad>4.166667</cantidad><precioUnitario>2.143200</precioUnitario>
      <precioSinSubsidio>3.100000</precioSinSubsidio><descuento>0.00</descuento>
      <precioTotalSinImpuesto>8.93</precioTotalSinImpuesto>
      <impuestos><impuesto><codigo>2</codigo><codigoPorcentaje>2</codigoPorcentaje><tarifa>12.00</tarifa>
        <baseImponible>8.93</baseImponible><valor>1.07</valor></impuesto></impuestos>
    </detalle></detalles>
  
</factura>